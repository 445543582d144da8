"""The kiosk: the same tables, for strangers at an event, with no way out but the staff's."""
