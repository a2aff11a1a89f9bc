"""`switchboard uninstall`: undoes what Switchboard has changed outside its own folder."""
