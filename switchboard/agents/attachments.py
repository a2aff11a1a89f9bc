"""Finds a picture, a PDF or a sound that a task names. A classifier is given the name, and never sees the file."""

import re

_ENDING = re.compile(r"[\w)\]]\.(?:png|jpe?g|gif|webp|bmp|heic|tiff?|pdf|mp3|wav|m4a|ogg|flac)\b", re.IGNORECASE)
_MENTION = re.compile(r'(?<![\w@])@(?:"[^"\n]{1,1024}|\S{1,1024})')


def mentions_attachment(prompt: str) -> bool:
    """Whether a prompt attaches such a file as `@shot.png` does."""
    return any(_ENDING.search(mention) for mention in _MENTION.findall(prompt))


def names_attachment(task: str) -> bool:
    """Whether a task has such a file's name in it. That is how a model hands a picture to a subagent."""
    return bool(_ENDING.search(task))


def attachment_cue(task: str) -> str:
    """Give words of our own that count as the same mention of an attachment, for a scrubbed recording to keep."""
    if mentions_attachment(task):
        return "@a.png "
    return "a.png " if names_attachment(task) else ""
