"""What an answer can show: blocks, diagrams and thrown dice."""
