"""Cuts a task into the word pieces that the encoder reads."""

import re
import unicodedata
from collections.abc import Iterable

LENGTH = 64  # the encoder's time grows with this
_TAIL = 16
_NAME_PIECES = 5  # a path or a hash is cut to its end, so that it cannot use up the length
_LONGEST_PIECE = 18
_WORD = re.compile(r"[^\W_\u3400-\u9fff]{1,40}|\S")
_URL = re.compile(r"https?://\S+")


class Pieces:
    """BERT's uncased WordPiece scheme."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self.ids = {piece: index for index, piece in enumerate(vocabulary)}

    def encode(self, prose: str, paste: str) -> list[int]:
        """The start and the end of what the user wrote; then what they pasted, if there is room."""
        room = LENGTH - 2
        ids = self.cut(prose)
        if len(ids) > room:
            del ids[room - _TAIL : -_TAIL]
        ids += self.cut(paste[:400])[: room - len(ids)]
        return [self.ids["[CLS]"], *ids, self.ids["[SEP]"]]

    def cut(self, text: str) -> list[int]:
        letters = unicodedata.normalize("NFD", _URL.sub("link", text.lower()))
        ids: list[int] = []
        for chunk in "".join(char for char in letters if unicodedata.category(char) != "Mn").split():
            pieces = [piece for word in _WORD.findall(chunk) for piece in self._word(word)]
            ids += pieces[-_NAME_PIECES:] if chunk.isascii() else pieces
        return ids

    def _word(self, word: str) -> list[int]:
        ids: list[int] = []
        while word:
            prefix = "##" if ids else ""
            sizes = range(min(len(word), _LONGEST_PIECE), 0, -1)
            size = next((size for size in sizes if prefix + word[:size] in self.ids), 0)
            if not size:
                return [self.ids["[UNK]"]]
            ids.append(self.ids[prefix + word[:size]])
            word = word[size:]
        return ids
