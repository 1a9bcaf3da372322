"""What La chasse au lièvre and Les nains et le géant share: several hunters try to hem in one prey, against a count."""
