// `Reel` and its description are declared beside the tables of their keys. Clients import this module alone.
@_exported import ReelDescription
@_exported import ReelSchema
