"""From pieces to pixels."""
