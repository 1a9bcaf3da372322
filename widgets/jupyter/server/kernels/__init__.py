"""Kernels: inside one, the line to one, and a pool of them."""
