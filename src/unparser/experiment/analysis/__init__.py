"""What the tables measure, stage by stage."""
