//! Fusebook's HTTP server: routes, caches, rounds and rooms.
