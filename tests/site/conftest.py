from tests.browser.conftest import site_folder

__all__ = ["site_folder"]
