"""The `dotcade` command."""
