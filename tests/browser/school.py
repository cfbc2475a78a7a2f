"""The application under a name that a class could reach, as `localhost` is not."""

SCHOOL = "http://school.example/"


def at_school(client):
    """For `before`."""

    def answer(route):
        response = client.get(route.request.url.replace(SCHOOL, "/", 1), base_url=SCHOOL)
        route.fulfill(body=response.data, headers=dict(response.headers))

    return lambda page: page.route(f"{SCHOOL}**", answer)
