"""The command line: one small module for each command. Only this layer prints."""
