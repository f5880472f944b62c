"""The gate admits only browsers that can draw the styles."""

WITHOUT_HAS = """{
  const supports = CSS.supports;
  CSS.supports = (...query) => !query[0].includes(":has(") && supports(...query); }"""


def test_a_browser_without_has_is_told_which_it_needs(visitor, host):
    visitor.page.add_init_script(WITHOUT_HAS)
    visitor.page.goto(host.url, wait_until="networkidle")
    assert "Firefox 121" in visitor.text("#status")
    assert [path for path in host.requests if "runtime" in path] == []
