"""The addresses at which a listening server can be reached."""

from ipaddress import ip_address


def for_this_machine(host: str, port: int) -> str:
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return _url(host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
