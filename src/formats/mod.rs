//! The `.puz`, `.ipuz` and `.xd` formats, in both directions.
