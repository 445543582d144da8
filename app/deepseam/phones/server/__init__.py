"""The process that serves the phones: who is let in, and what is carried between them and their handsets."""
