"""The models on which a change of effort has failed here, so that it is not tried again for a while."""

from pathlib import Path

from switchboard.store.model_notes import ModelNotes

LAPSE_SECONDS = 7 * 86_400  # a provider or a gateway may have learned it by then
REJECTED = "the provider rejected an effort update"


class Stops(ModelNotes):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "adaptation.json", LAPSE_SECONDS)
