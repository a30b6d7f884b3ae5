import socket
from urllib.request import urlopen

from tests.sites import SAMPLE, write_site
from tests.support import run, serve_command


def test_serve_listens_on_loopback_and_takes_the_current_folder(tmp_path):
    with serve_command(cwd=write_site(tmp_path)) as (_, address), urlopen(f"{address}lessons/one/") as response:
        assert address.startswith("http://127.0.0.1:")
        assert response.headers["Server"] == "waitress"
        assert "Following suit · Club" in response.read().decode()


def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", write_site(tmp_path), "--port", port := taken.getsockname()[1])
    assert result.exit_code == 2
    assert result.stderr == f"Port {port} is already in use. Stop what is using it, or pick another with --port.\n"


def test_a_broken_lesson_names_its_file_and_line(tmp_path):
    result = run("serve", write_site(tmp_path, SAMPLE.replace("answer: KH", "answer: KS")))
    assert result.exit_code == 1
    assert "one.yaml:19: error: South does not hold the K♠" in result.stderr


def test_a_folder_that_is_no_site(tmp_path):
    result = run("serve", tmp_path)
    assert result.exit_code == 2
    assert "There is no content.yaml" in result.stderr
