from tests.browser.conftest import browser, host, pytest_generate_tests, school, server, site, site_folder, visit

__all__ = ["browser", "host", "pytest_generate_tests", "school", "server", "site", "site_folder", "visit"]
