//! Natives, triggers and the standard helper library. Internal to Muster.
