// Where a server gives an account its own export, and as what. A client needs no more of the format.
export const EXPORT_PATH = "/export";
export const MEDIA_TYPE = "application/x-ndjson";
