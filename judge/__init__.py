"""Tromino Judge. The command and its JSON are the public interface; every module is private."""

__all__: list[str] = []
