import re

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage

from rsecampaign.web.storage import StaticStorage

SOURCES = {
    "css/page.css": "/* Why. */\n.a :is(b, i) {\n  width: calc(1px + 2%);\n}\n",
    "js/main.js": '// Why.\nimport { name } from "./name.js";\n\nalert(`a  ${name}`);\n',
    "js/name.js": "export const name = 1;\n",
    "vendor/library.js": "/* Its license. */\nlet a = 1;\n",
}


def test_our_own_files_are_minified_and_their_imports_hashed(tmp_path):
    source = FileSystemStorage(tmp_path / "source")
    storage = StaticStorage(tmp_path / "served")
    for name, text in SOURCES.items():
        source.save(name, ContentFile(text))
        storage.save(name, ContentFile(text.encode()))
    list(storage.post_process({name: (source, name) for name in SOURCES}))

    def served(name):
        return (tmp_path / "served" / storage.stored_name(name)).read_text()

    imported = storage.stored_name("js/name.js").removeprefix("js/")
    assert served("css/page.css") == ".a :is(b,i){width:calc(1px + 2%)}"
    assert served("js/main.js") == f'import{{name}}from"./{imported}";alert(`a  ${{name}}`);'
    assert served("vendor/library.js") == SOURCES["vendor/library.js"]


def test_no_script_nests_template_literals():
    """The minifier would take the inner one for code, and drop its spaces."""
    scripts = list(settings.STATICFILES_DIRS[0].glob("js/*.js"))
    assert scripts
    for script in scripts:
        for literal in re.findall(r"`[^`]*`", script.read_text()):
            assert literal.count("${") <= literal.count("}"), script.name
