"""An adventure as YAML that a person can edit."""

from typing import Any

import yaml

from rsecampaign.rules.files import SIZE_LIMIT

from .schema import Keys


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Paragraphs are written as a block, where they can be read and edited."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(document: Keys) -> str:
    words = {key: value for key, value in document.items() if key != "pictures"}
    text = yaml.dump(words, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=SIZE_LIMIT)
    if pictures := document.get("pictures"):
        # The emitter that can write blocks would take seconds over these.
        text += yaml.dump({"pictures": pictures}, Dumper=yaml.CSafeDumper, sort_keys=False)
    return text
