"""Removes what a killed proxy left in the state folder. The supervisor runs this last."""

import os

from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder

if __name__ == "__main__":
    ConversationStore(home_folder(os.environ)).sweep()
