"""The browser's figures. Frame times are the main thread's processor time, by DevTools."""

import statistics
from contextlib import contextmanager
from pathlib import Path

from webapp.web.links import installed

BASELINE = (Path(__file__).parent / "baseline.html").as_uri()
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
BOARD = {"viewport": {"width": 1920, "height": 1080}, "device_scale_factor": 2}
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3}
EVEN = "speed=0.67"
COUNT_FRAMES = """ms => new Promise(done => {
    const start = performance.now();
    let count = 0;
    (function next() {
        if (performance.now() - start >= ms) return done(count);
        count++;
        requestAnimationFrame(next);
    })();
})"""


@contextmanager
def opened(browser, url=None, script=None, screen=LAPTOP):
    with browser.new_context(**screen) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        if script:
            page.add_init_script(script)
        if url:
            page.goto(url, wait_until="networkidle")
        yield page, tools


def busy_ms(tools):
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def playing(browser, url, slowed=1, keys=(), seconds=12, screen=LAPTOP):
    """Milliseconds a frame and frames a second. At an even 0.67, twelve seconds are eight moves."""
    with opened(browser, url, screen=screen) as (page, tools):
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        for key in (*keys, "Space"):
            page.keyboard.press(key)
        page.wait_for_timeout(1000)
        before = busy_ms(tools)
        count = page.evaluate(COUNT_FRAMES, 1000 * seconds)
        return (busy_ms(tools) - before) / count, count / seconds


def shots(server, browser):
    for name, shot, screen, share in [
        ("wide", "wide", LAPTOP, 0.35),
        ("close", "close", LAPTOP, 0.45),
        ("on a 4K board", "wide", BOARD, 0.5),
    ]:
        # The baseline is taken beside each case, since the machine's pace drifts.
        base, _ = playing(browser, BASELINE, seconds=4)
        cost, rate = playing(browser, f"{server.url}?{EVEN}&shot={shot}", screen=screen)
        yield (
            f"frame, nine rings, {name}",
            f"{cost:.1f} ms: {cost / base:.2f}×, {rate:.0f} frames/s",
            f"3,450 strokes, {base:.1f} ms",
            f"{share}× or less",
            cost <= share * base,
        )
    _, slow_base = playing(browser, BASELINE, slowed=4, seconds=4)
    for name, screen, least in [("laptop", LAPTOP, 40), ("phone", PHONE, 50)]:
        _, rate = playing(browser, f"{server.url}?{EVEN}", slowed=4, screen=screen)
        yield (
            f"{name}, processor slowed four times",
            f"{rate:.0f} frames/s",
            f"3,450 strokes, {slow_base:.0f}",
            f"{least} or more",
            rate >= least,
        )


COUNT_TO_STEP = """step => new Promise(done => {
    let count = 0;
    (function next() {
        if (nineRings.state().step >= step) return done(count);
        count++;
        requestAnimationFrame(next);
    })();
})"""
# The frames of each second, from the press of Play to the end.
COUNT_EACH_SECOND = """() => new Promise(done => {
    const [start, counts] = [performance.now(), []];
    (function next() {
        if (!nineRings.state().playing) return done(counts.slice(0, -1));
        const second = Math.floor((performance.now() - start) / 1000);
        counts[second] = (counts[second] ?? 0) + 1;
        requestAnimationFrame(next);
    })();
})"""


def _frame_in_run(browser, url):
    """Over the 127 moves that clear the way for ring 8, after those for ring 9."""
    with opened(browser, f"{url}?step=22") as (page, tools):
        page.keyboard.press("Space")
        page.wait_for_function("() => nineRings.state().step >= 86")
        before = busy_ms(tools)
        count = page.evaluate(COUNT_TO_STEP, 213)
        return (busy_ms(tools) - before) / count


def story(server, browser):
    # A run is over in three seconds, so it is taken in turns with its baseline.
    turns = [
        (playing(browser, BASELINE, seconds=3)[0], _frame_in_run(browser, server.url))
        for _ in range(5)
    ]
    base, cost = map(statistics.median, zip(*turns, strict=True))
    figure = f"{cost:.1f} ms: {cost / base:.2f}×"
    yield (
        "frame in a run",
        figure,
        f"3,450 strokes, {base:.1f} ms",
        "0.5× or less",
        cost <= 0.5 * base,
    )

    with opened(browser, server.url, screen=PHONE) as (page, tools):
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.keyboard.press("Space")
        counts = page.evaluate(COUNT_EACH_SECOND)
    rate = statistics.mean(counts)
    figure = f"{rate:.0f} frames/s for {len(counts)} s; {min(counts)} in the worst second"
    yield "the whole story, slowed phone", figure, "", "50 or more", rate >= 50


# A hand goes up and down for as long as it is asked to, with one pointer event for each frame.
DRAG = """([{ x, y, radius }, ms]) => new Promise(done => {
    const stage = document.getElementById("stage"), start = performance.now();
    const pen = CanvasRenderingContext2D.prototype, clear = pen.clearRect;
    let [frames, painted, touched] = [0, 0, false];
    pen.clearRect = function (...box) { touched = true; clear.apply(this, box); };
    (function next() {
        const time = performance.now() - start;
        if (time >= ms) return done([frames, painted]);
        [frames, painted, touched] = [frames + 1, painted + touched, false];
        const clientY = y + radius * (0.7 - 0.5 * Math.cos(time / 300));
        const move = { pointerId: 1, buttons: 1, clientX: x, clientY };
        stage.dispatchEvent(new PointerEvent("pointermove", move));
        requestAnimationFrame(() => setTimeout(next));
    })();
})"""


def dragging(server, browser):
    for name, screen, slowed, least in [("laptop", LAPTOP, 1, 59), ("slowed phone", PHONE, 4, 50)]:
        with opened(browser, f"{server.url}?step=1", screen=screen) as (page, tools):
            spot = page.evaluate("nineRings.spots().find(spot => spot.ring === 3)")
            page.mouse.move(spot["x"], spot["y"])
            page.mouse.down()
            tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            page.evaluate(DRAG, [spot, 1000])
            count, painted = page.evaluate(DRAG, [spot, 6000])
        figure = f"{count / 6:.0f} frames/s; {painted / count:.0%} of moves painted in the next"
        met = count / 6 >= least and painted / count >= 0.95
        yield f"dragging ring 3, {name}", figure, "", f"{least} or more; 95%", met


def frames(server, browser):
    nine, _ = playing(browser, f"{server.url}?{EVEN}")
    cases = {"128 rings": ("rings=128", ()), "128 rings, diagram": ("rings=128&view=diagram", ())}
    cases |= {f"lesson `{name}`": (f"lesson={name}", ()) for name in installed()["lesson"]}
    cases["top speed, 128 rings, lesson `gray`"] = ("rings=128&lesson=gray", ["ArrowUp"] * 9)
    for name, (query, keys) in cases.items():
        cost, rate = playing(browser, f"{server.url}?{EVEN}&{query}", keys=keys)
        figure = f"{cost:.1f} ms: {cost / nine:.2f}×, {rate:.0f} frames/s"
        yield f"frame, {name}", figure, f"nine rings, {nine:.1f} ms", "2× or less", cost <= 2 * nine

    with opened(browser, f"{server.url}?lesson=recursion") as (page, _):
        page.keyboard.press("ArrowRight")
        page.wait_for_timeout(2500)
        page.evaluate("() => { window.asked = 0; window.requestAnimationFrame = () => asked++; }")
        page.wait_for_timeout(3000)
        asked = page.evaluate("asked")
    yield "frames in 3 s at rest", str(asked), "", "none", asked == 0


def seeking(server, browser):
    with opened(browser, f"{server.url}?rings=128") as (page, tools):
        requests, costs = [], []
        page.on("request", lambda request: requests.append(request))
        total = int(page.evaluate("nineRings.state().total"))
        seek = "step => { nineRings.seek(step); return new Promise(requestAnimationFrame); }"
        for index in range(200):
            before = busy_ms(tools)
            page.evaluate(seek, str(pow(3, 1000 + index, total)))
            page.wait_for_timeout(30)
            costs.append(busy_ms(tools) - before)
    median, high = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
    figure = f"{median:.1f} ms; 95% within {high:.1f}; {len(requests)} requests"
    yield (
        "seek and paint, 128 rings",
        figure,
        "one frame, 16.7 ms",
        "within it, no request",
        high < 16.7 and not requests,
    )


# The first stroke of wire, and then the end of the frame that shows it.
WATCH_FIRST_PAINT = """const pen = CanvasRenderingContext2D.prototype, stroke = pen.stroke;
    window.shown = new Promise(done => { pen.stroke = function () {
        pen.stroke = stroke;
        this.stroke();
        setTimeout(() => done(performance.now()));
    }; });"""


def visit(browser, url):
    with opened(browser, script=WATCH_FIRST_PAINT) as (page, tools):
        sizes, started = [], []
        # A browser that has only just opened a window is still busy with that.
        page.wait_for_timeout(1000)
        tools.send("Network.enable")
        # Over plain http, as in a classroom, a browser offers nothing better.
        page.set_extra_http_headers({"Accept-Encoding": "gzip"})
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        tools.on("Network.requestWillBeSent", lambda event: started.append(event["request"]["url"]))
        html = page.goto(url, wait_until="networkidle").text()
        unnamed = [each for each in started[1:] if each[each.index("/static/") :] not in html]
        return sum(sizes) / 1000, page.evaluate("shown"), len(unnamed)


def first_visit(server, browser):
    for name, query, most in [
        ("English", "", 170),
        ("Chinese", "?lang=zh", 170),
    ]:
        size, _, chained = visit(browser, server.url + query)
        figure = f"{size:.1f} kB; {chained} chained requests"
        yield (
            f"first visit with headers, {name}",
            figure,
            "",
            f"{most} kB, no chain",
            size <= most and not chained,
        )
    shown = statistics.median(visit(browser, server.url)[1] for _ in range(7))
    yield "toy on screen, empty cache", f"{shown:.0f} ms", "", "250 ms", shown <= 250


def heap(server, browser):
    # The page's clock runs fast, so that 100,000 moves take a minute.
    hurry = """const next = requestAnimationFrame;
        window.requestAnimationFrame = draw => next(now => draw(15 * now));"""
    with opened(browser, f"{server.url}?rings=20&lesson=recursion", hurry) as (page, tools):
        for key in [*["ArrowUp"] * 9, "Space"]:
            page.keyboard.press(key)
        sizes = []
        for step in range(20_000, 120_001, 2500):
            page.wait_for_function(f"() => nineRings.state().step > {step}", polling=200, timeout=0)
            tools.send("HeapProfiler.collectGarbage")
            sizes.append(tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6)
    # The toy's cache of figures fills and is emptied, so two single readings would not compare.
    early, late = max(sizes[:20]), max(sizes[20:])
    yield (
        "heap over 100,000 moves, second half",
        f"{late:.1f} MB at most",
        f"first half, {early:.1f} MB",
        "flat",
        late < 1.1 * early,
    )
