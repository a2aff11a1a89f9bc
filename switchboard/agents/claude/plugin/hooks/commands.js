// The ways to start Switchboard's host, in the order in which they are tried. `write_plugin` replaces this file.
export const COMMANDS = [['switchboard', 'plugin-host']]
