// Whatever reports a problem words it with these.
@_exported import ReelWording
