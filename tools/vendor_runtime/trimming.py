"""What the runtime leaves out: whole modules and packages, by name. A `*` stands for any letters."""

from fnmatch import fnmatchcase

from tools.vendor_runtime.downloads import Files

DROPPED = {
    "prompts, debuggers and test tools": """
        _pyrepl bdb cProfile cmd doctest pdb profile pstats pyclbr pydoc rlcompleter tabnanny timeit trace unittest
        pyodide.console
    """,
    "command lines and packaging": """
        *.__main__ argparse asyncio.tools compileall fileinput getopt json.tool modulefinder optparse pickletools
        py_compile symtable zipapp
    """,
    "other processes": """
        concurrent.futures.interpreter concurrent.futures.process concurrent.interpreters multiprocessing pty
    """,
    "network protocols": """
        ftplib http.cookiejar imaplib netrc poplib smtplib urllib.robotparser wsgiref.simple_server wsgiref.validate
        xmlrpc
    """,
    "file formats": """
        configparser email.mime logging.config logging.handlers mailbox plistlib shelve sqlite3 tarfile tomllib wave
        xml.dom
    """,
    "other operating systems": """
        asyncio.proactor_events asyncio.windows_* click._winconsole ctypes._aix ctypes.macholib ctypes.wintypes
        encodings._win_cp_codecs encodings.mbcs encodings.oem
    """,
    "stand-ins for other modules": "_pydatetime _pyio _yaml",
    "demonstrations and relics": "__hello__ __phello__ antigravity sre_* this",
    "East Asian, DOS, IBM and old Mac codecs (zipfile needs cp437)": """
        encodings.big5* encodings.euc_* encodings.gb* encodings.hz encodings.iso2022_* encodings.johab
        encodings.shift_jis* encodings.cp0* encodings.cp10* encodings.cp11* encodings.cp273 encodings.cp424
        encodings.cp500 encodings.cp7* encodings.cp8* encodings.cp9* encodings.mac_* encodings.hp_roman8
    """,
    "the libraries' terminal, test and development tools": """
        click._termui_impl click.shell_completion click.testing flask.testing segno.cli werkzeug._reloader
        werkzeug.debug werkzeug.middleware.http_proxy werkzeug.middleware.lint werkzeug.middleware.profiler
        werkzeug.testapp
    """,
    "Markdown's unused extensions": """
        markdown.test_tools markdown.extensions.abbr markdown.extensions.admonition markdown.extensions.attr_list
        markdown.extensions.codehilite markdown.extensions.def_list markdown.extensions.extra
        markdown.extensions.fenced_code markdown.extensions.footnotes markdown.extensions.legacy_*
        markdown.extensions.md_in_html markdown.extensions.meta markdown.extensions.nl2br markdown.extensions.smarty
        markdown.extensions.toc markdown.extensions.wikilinks
    """,
    "numpy's tests and build tools": """
        numpy.tests numpy.*.tests numpy._core._*_tests numpy._core._simd numpy._core.cversions numpy._configtool
        numpy._pyinstaller numpy.conftest numpy.doc numpy.f2py numpy.random._examples numpy.testing
    """,
    "numpy's parts that load only when asked for (np.unique asks for numpy.ma)": """
        numpy.char numpy.core numpy.ctypeslib numpy.fft numpy.lib.recfunctions numpy.linalg.lapack_lite
        numpy.ma.mrecords numpy.ma.testutils numpy.matlib numpy.polynomial
    """,
}
_PATTERNS = [pattern for names in DROPPED.values() for pattern in names.split()]


def trimmed(files: Files, suffixes: tuple[str, ...] = (".py",)) -> Files:
    """The modules that are not dropped. Stubs, headers and other files that are not modules are left out too."""
    return {path: data for path, data in files.items() if path.endswith(suffixes) and not _is_dropped(path)}


def _is_dropped(path: str) -> bool:
    module = path.partition(".")[0].replace("/", ".")
    return any(fnmatchcase(module, pattern) or fnmatchcase(module, f"{pattern}.*") for pattern in _PATTERNS)
