"""Filters for the mail templates."""
