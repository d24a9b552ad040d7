"""C# on the C library."""
