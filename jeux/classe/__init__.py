"""A class as plain data, and the presenters through which its teacher sees and steers it."""
