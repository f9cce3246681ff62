"""An MkDocs hook that turns each ```plainfit fence into a widget or an exercise. Keep plainfit.js and parts/ beside it."""

import html
import json
from importlib.util import find_spec
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

SCRIPT = "plainfit.js"


def element(source: str, *_: object, **__: object) -> str:
    try:
        tag = "plainfit-exercise" if "kind" in json.loads(source) else "plainfit-widget"
    except (ValueError, TypeError):
        tag = "plainfit-widget"  # It will say what is wrong with the document.
    # In an attribute, because instant navigation rewrites the scripts in a page.
    score = "<plainfit-score once></plainfit-score>" if tag == "plainfit-exercise" else ""
    return f'<div><{tag} data-document="{html.escape(source)}"></{tag}>{score}</div>'


def on_config(config: MkDocsConfig) -> None:
    if find_spec("pymdownx") is None:
        raise PluginError("Plainfit's hook needs pymdown-extensions: pip install pymdown-extensions")
    config.extra_javascript.append(SCRIPT)
    if "pymdownx.superfences" not in config.markdown_extensions:
        config.markdown_extensions.append("pymdownx.superfences")
    fences = config.mdx_configs.setdefault("pymdownx.superfences", {}).setdefault("custom_fences", [])
    fences.append({"name": "plainfit", "class": "plainfit", "format": element})


def on_files(files: Files, config: MkDocsConfig) -> None:
    folder = Path(__file__).parent
    for name in [SCRIPT, *(f"parts/{part.name}" for part in folder.glob("parts/*.js"))]:
        files.append(File(name, str(folder), config.site_dir, use_directory_urls=False))
