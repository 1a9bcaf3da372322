"""The project outside its checkout: from the Binder files, from a wheel and from a git URL."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import jeux
from tests.browser.servers import Server, dashboards, free_port
from tests.pdfs import texts
from tests.playing import ROOT

pytestmark = pytest.mark.exhaustive

LAUNCH = "https://binder.example/v2/gh/owner/repo/v1"
QUINZE = "voila/render/notebooks/cartes/15-quinze.ipynb"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed in a repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "test", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def programs(tmp_path_factory, repository):
    """A clean environment, built by the steps that repo2docker takes."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin" / "pip", "install", "-r", "binder/requirements.txt", cwd=repository)
    settings = {"PATH": f"{folder / 'bin'}:{os.environ['PATH']}", "JEUX_CACHE": str(folder / "tables")}
    run("binder/postBuild", cwd=repository, env=os.environ | settings)
    return folder / "bin"


@pytest.fixture
def binder(programs, repository):
    """One pupil's server: Voilà as an extension of JupyterLab, under a prefix and behind a token."""
    command = [programs / "jupyter-lab", "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={free_port()}"]
    command += ["--ServerApp.base_url=/user/owner-repo-x1/", "--IdentityProvider.token=secret"]
    launch = {"BINDER_LAUNCH_HOST": "https://binder.example/", "BINDER_REQUEST": "v2/gh/owner/repo/v1"}
    with Server(command, repository, launch) as server:
        server.address = server.address.partition("lab?")[0]
        yield server


def test_the_image_holds_the_costly_tables(programs):
    built = {path.name.partition("-")[0] for path in (programs.parent / "tables").glob("*.table")}
    assert built >= {"chasse_au_lievre", "chemins", "crosses", "tigre", "triangle"}


def test_repo2docker_uses_the_binder_files(repository):
    repo2docker = Path(sys.executable).with_name("repo2docker")
    dockerfile = run(repo2docker, "--no-build", "--user-id", "1000", "--user-name", "jovyan", repository)
    assert all(part in dockerfile for part in ("python=3.12", "binder/requirements.txt", "binder/postBuild"))
    assert dockerfile.index("src/ ${REPO_DIR}") < dockerfile.index('-r "binder/requirements.txt"')


def test_binder_from_the_home_page_to_a_stopped_kernel(visit, binder):
    pupil = visit(binder.address)
    page = pupil.page
    page.goto(f"{binder.address}voila/render/notebooks/accueil.ipynb?token=secret")
    page.get_by_label("Mode enseignant").check()
    page.get_by_role("link", name="Guide de l’enseignant").click()
    expect(page.get_by_role("heading", name="Résoudre un problème")).to_be_visible()
    page.get_by_role("link", name="Tous les jeux").click()
    page.get_by_role("link", name="Huit pions").click()
    pupil.sees_board()
    page.get_by_role("link", name="Tous les jeux").click()
    expect(page.get_by_role("link", name="Le quinze")).to_be_visible()

    pupil.open(f"{QUINZE}?graine=7&target=12")
    expect(page.locator(".jeux-toolbar:visible")).to_be_in_viewport(ratio=1)
    match = jeux.Match(jeux.load("quinze", target=12), 7)
    pupil.play(match, 3)
    pupil.choose("Partager le lien")
    expected = f"{LAUNCH}?urlpath={quote(f'{QUINZE}?target=12&graine=7', safe='')}"
    expect(page.get_by_label("Lien à partager")).to_have_value(expected)
    pupil.press("Fermer")

    kernel = re.search(r'"kernelId": "(.+?)"', page.content())[1]
    assert page.request.delete(f"{binder.address}api/kernels/{kernel}?token=secret").ok
    expect(page.locator(".jeux-lost")).to_contain_text("dix minutes")
    with page.expect_navigation():
        pupil.press("Reprendre la partie")
    pupil.sees_moves(3)
    pupil.play(match)


def test_binder_carries_an_invented_game_from_page_to_page_and_prints_it(visit, binder):
    pupil = visit(binder.address)
    page = pupil.page
    page.goto(f"{binder.address}voila/render/notebooks/accueil.ipynb?token=secret")
    page.get_by_role("link", name="Inventer un jeu").click()
    page.get_by_label("Le nom de ton jeu").fill("Les crabes")
    page.get_by_role("link", name="Construire un jeu").click()
    with page.expect_download() as download:
        pupil.press("Imprimer mon jeu")
    assert "Les crabes" in texts(download.value.path().read_bytes())[0]


def test_when_the_whole_server_is_gone_the_tap_launches_another(visit, binder):
    pupil = visit(binder.address)
    pupil.open(f"{QUINZE}?token=secret&graine=7")
    pupil.page.route(f"{LAUNCH}*", lambda route: route.fulfill(body="launching"))
    binder.stop()
    pupil.press("Reprendre la partie")
    expected = f"{LAUNCH}?urlpath={quote(f'{QUINZE}?graine=7&partie=', safe='')}"
    expect(pupil.page).to_have_url(re.compile(re.escape(expected)))
    pupil.problems.remove(f"request to {pupil.page.url}")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_jeux_serves_the_games_outside_the_checkout(visit, programs, repository, tmp_path, source):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, repository)
    run(programs / "pip", "uninstall", "--yes", "jeux-de-classe")
    run(programs / "pip", "install", next(tmp_path.glob("*.whl"), f"git+{repository.as_uri()}"))
    run(programs / "jeux", "imprimer", "huit-pions", cwd=tmp_path)
    assert "But du jeu" in texts((tmp_path / "huit-pions.pdf").read_bytes())[0]
    with dashboards(tmp_path, program=programs / "jeux") as server:
        pupil = visit(server.address)
        assert "data:image/png" in pupil.page.request.get(server.address + "guide").text()
        pupil.open("huit-pions?size=4")
        pupil.play(jeux.Match(jeux.load("huit-pions", size=4)))
        expect(pupil.status).to_contain_text("Bravo")
        assert pupil.page.evaluate(
            "[...document.fonts].some(font => font.family == 'Andika' && font.status == 'loaded')"
        )
