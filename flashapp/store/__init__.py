"""The collection database. The only code that holds the collection's SQL."""
