"""report.html, in a real browser."""

import json
import shutil

import pytest
from classes import WRONG, grade_class, write_course
from harness import DOUBLE, DOUBLE_CASES, Desk, notebook

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")

ATTACK = "</script></pre><img src=x onerror=document.title=1><!--"
ODD = "def double(x):\n    y = {}\n    return [None, 17, 4, -3][x] + y\n"
FILES = {
    "halerosa_LATE_1100_9001_double.py": DOUBLE,
    "José_1051_9002_double.py": DOUBLE,
    "odd_1003_9003_double.py": ODD.format("0"),
    "odder_1004_9004_double.ipynb": notebook("import math", ODD.format("1e-12")),
    "other_1005_9005_double.py": "def double(x): return [None, 5, 4, 31][x]",
    "square_1006_9006_double.py": WRONG,
    "<img src=x>_1007_9007_double.py": f"def double(x): print({ATTACK!r})",
    "halerosa_LATE_1100_9008_twice.py": DOUBLE.replace("double", "twice"),
}
# The least contrast between any visible text and what is behind it, by WCAG's formula.
CONTRAST = """() => {
  const luminance = (color) => color.match(/[\\d.]+/g).slice(0, 3).map((v) => v / 255)
    .map((v) => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (node) => {
    const color = getComputedStyle(node).backgroundColor;
    return color === "rgba(0, 0, 0, 0)" ? behind(node.parentElement) : color;
  };
  return Math.min(...[...document.querySelectorAll("body *")].filter((n) => n.innerText)
    .map((node) => luminance(getComputedStyle(node).color) / luminance(behind(node)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("class"))
    write_course(desk)
    desk.course("points: 10\n" + DOUBLE_CASES, DOUBLE.replace("double", "twice"), "twice")
    grade_class(desk, FILES)
    # The page takes its suspects from the stored result, whatever found them.
    for slug, cell in ("odd_1003", None), ("odder_1004", 2):
        record = json.loads(desk.read(f"out/learners/{slug}.json"))
        suspect = {"file": record["exercises"][0]["file"], "line": 3, "cell": cell}
        record["exercises"][0]["suspects"] = [suspect | {"question": "Is this the sum?"}]
        desk.write(f"out/learners/{slug}.json", json.dumps(record))
    grade_class(desk, FILES)
    return desk.path / "out" / "report.html"


@pytest.fixture
def page(browser, report):
    page, troubles = browser.new_page(), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda request: request.url.startswith("file:") or troubles.append(request))
    page.goto(report.as_uri())
    yield page
    page.close()
    assert not troubles


def names(page):
    return page.locator("#table tbody th:visible").all_inner_texts()


def open_view(page, name):
    page.locator("#table").get_by_role("link", name=name, exact=True).click()
    page.locator("#view").wait_for()
    return page.locator("#view")


def test_the_search_finds_people_as_they_are_typed_and_counts_them(page):
    assert "For the instructor only" in page.inner_text("header")
    wanted = {"hale rosa": "halerosa", "Rosa, Hale": "halerosa", "jose": "José", "1100": "halerosa"}
    for text, name in (wanted | {"late": "halerosa", "squared": "square"}).items():
        page.fill("#search", text)
        assert (names(page), page.inner_text("#count")) == ([name], "1 of 7 learners")


def test_the_table_sorts_by_any_column(page):
    for title, first in ("Total", "<img src=x>"), ("Total", "halerosa"), ("Id", "odd"):
        page.get_by_role("button", name=title).click()
        assert names(page)[0] == first
    page.get_by_role("button", name="Late").click()
    assert page.locator("#table tbody tr").first.inner_text().split() == [
        *("halerosa", "1100", "100", "90", "10", "late", "passed")
    ]


@pytest.mark.parametrize("name", ["odd", "odder"])
def test_a_view_has_the_code_its_suspect_line_and_each_cases_points(page, name):
    view = open_view(page, name)
    assert view.locator("mark").all_inner_texts() == ["    return [None, 17, 4, -3][x] + y"]
    assert "line 3: Is this the sum?" in view.inner_text()
    assert [row.split() for row in view.locator(".cases tbody tr").all_inner_texts()] == [
        ["one", "failed", "0", "/", "30"],
        ["two", "passed", "30", "/", "30"],
        ["three", "failed", "0", "/", "30"],
    ]


def test_the_same_wrong_answers_make_a_group_and_no_file_is_no_mistake(page):
    group = page.locator("details", has_text="2 gave the same wrong answers")
    group.locator("summary").click()
    assert group.locator("p").first.inner_text() == "odd, odder"
    assert group.locator("pre").inner_text() == ODD.format("0")
    assert page.locator(".mistakes").last.inner_text().split() == ["Mistakes", "None."]
    assert "no file for twice" in page.inner_text("#row-José_1051")
    assert "handed in nothing" not in page.inner_text("body")


def test_it_works_by_keyboard_and_a_link_works_a_second_time(page):
    page.focus("#search")
    page.keyboard.type("jose")
    for _ in range(9):  # past the table itself and its seven headings
        page.keyboard.press("Tab")
    for _ in range(2):
        page.keyboard.press("Enter")
        playwright.expect(page.locator("#view h2")).to_be_focused()
        assert page.inner_text("#view h2") == "José"
        page.keyboard.press("Escape")
        playwright.expect(page.locator("#row-José_1051 a")).to_be_focused()


def test_what_a_learner_wrote_stays_text(page):
    view = open_view(page, "<img src=x>")
    assert ATTACK in view.locator(".code").inner_text()
    assert ATTACK in view.locator("pre").inner_text()
    assert (page.locator("img").count(), page.title()) == (0, "Class report")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_meets_aa_contrast_and_fits_a_phone(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 320, "height": 640})
    for show in (lambda: None, lambda: open_view(page, "odd")):
        show()
        assert page.evaluate(CONTRAST) >= 4.5
        assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_it_prints_with_its_bars_and_whole_lists(page):
    page.emulate_media(media="print")
    assert page.locator("details pre").first.evaluate("node => node.checkVisibility()")
    for bar in page.locator(".bar").all():
        assert bar.evaluate("node => getComputedStyle(node).printColorAdjust") == "exact"


def test_a_long_table_shows_its_first_rows_but_searches_and_prints_them_all(browser, desk):
    write_course(desk)
    grade_class(desk, {f"l{n:03}/essay.pdf": "" for n in range(250)})
    with browser.new_page() as page:
        page.goto((desk.path / "out/report.html").as_uri())
        assert len(names(page)) == 200
        page.emulate_media(media="print")
        assert len(names(page)) == 250
        page.emulate_media(media="screen")
        page.fill("#search", "l249")
        assert names(page) == ["l249"]
        page.fill("#search", "")
        page.click("#show-all")
        assert len(names(page)) == 250


def test_hidden_cases_reach_only_the_page_and_only_with_reveal(desk):
    desk.course(DOUBLE_CASES + "  - {name: secret, input: {x: 424242}, hidden: true}\n")
    files = {"a/double.py": "def double(x): return 2 * x * (x < 9)"}
    for options, wanted in ([], set()), (["--reveal"], {"report.html"}), ([], set()):
        grade_class(desk, files, *options)
        paths = [p for p in (desk.path / "out").rglob("*.*") if "private" not in p.parts]
        assert {path.name for path in paths if "424242" in path.read_text()} == wanted
