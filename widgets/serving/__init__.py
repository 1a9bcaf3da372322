"""What the two servers share: where they listen, whom they let in, their plain pages, and how they stop."""
