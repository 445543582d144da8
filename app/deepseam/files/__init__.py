"""Reading any of Deepseam's files into typed values, and writing one safely. It knows no match."""
