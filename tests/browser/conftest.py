import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.visitor import PHONE, Visitor, viewport

# Storing the release fetches all of it a second time, which few tests need.
NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"


@pytest.fixture(scope="package")
def playwright():
    """It holds the thread's event loop, which the tests of the other packages need back."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    launched = chromium.launch_light(playwright)
    yield launched
    launched.close()


@pytest.fixture
def host(site):
    server = Host(site)
    yield server
    server.stop()


@pytest.fixture(scope="package")
def _regular(playwright, site):
    server = Host(site)
    with chromium.launch_light(playwright, lasting=True) as launched:
        page = launched.new_context(viewport=viewport(PHONE)).new_page()
        page.add_init_script(NO_OFFLINE_COPY)
        yield Visitor(page, server.url).open()
    server.stop()


@pytest.fixture
def offline_visitor(_regular, host):
    """A first visit, not yet begun. Any console error or outside request fails the test.

    It opens beside the shared page, where Python starts sooner. Its port gives it its own storage.
    """
    context = _regular.page.context
    person = Visitor(context.new_page(), host.url)
    yield person
    for page in set(context.pages) - {_regular.page}:
        page.close()
    context.set_offline(False)
    devtools = context.new_cdp_session(_regular.page)  # A later test may be given the same port.
    devtools.send("Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": "all"})
    devtools.detach()
    person.check()


@pytest.fixture
def visitor(offline_visitor):
    """The same, in a page that stores no copy for offline play."""
    offline_visitor.page.add_init_script(NO_OFFLINE_COPY)
    return offline_visitor


@pytest.fixture
def player(_regular):
    """A page with Python already up, shared between tests, reset to the start screen."""
    _regular.errors.clear()
    _regular.page.evaluate(
        """async () => { await new Promise((resolve) => {
                indexedDB.deleteDatabase(`euchre3:${new URL(euchre3.home).pathname}:history`).onsuccess = resolve; });
            localStorage.clear(); euchre3.store.set('told-storage', '1');
            const known = [...document.getElementsByName('game')].map((control) => control.value);
            euchre3.store.set('known-games', JSON.stringify({ version: 1, known }));
            for (const line of document.querySelectorAll('#notices p')) euchre3.withdraw(line.textContent);
            // A target that a menu lacked was added to it, with no value attribute.
            for (const added of document.querySelectorAll('select[name] option:not([value])')) added.remove();
            for (const control of document.querySelectorAll('input[name], select[name]')) {
                if (control.options) for (const o of control) o.selected = o.defaultSelected;
                else if (control.type === 'text') control.value = '';
                else control.checked = control.defaultChecked;
            } }"""
    )
    _regular.page.set_viewport_size(viewport(PHONE))
    _regular.page.emulate_media(reduced_motion="no-preference")
    _regular.set(pace="instant", level="casual")
    _regular.rng.seed(1)
    # The input guard must forget the last test: Tab ends a run of presses, and its timer runs out.
    _regular.page.evaluate(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab' }))"
    )
    _regular.page.wait_for_function("() => !document.querySelector('[data-guarded]')")
    yield _regular
    _regular.spare_time(False).do("GoHome")  # Or a review that was left open would go on thinking.
    _regular.check()
