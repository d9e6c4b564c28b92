"""The rules of HysteriCoach, the party game by Walter Obert."""

from hysteri.hystericoach.game import HysteriCoach

__all__ = ["HysteriCoach"]
