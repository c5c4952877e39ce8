//! Contacts, queries and swept movement.
