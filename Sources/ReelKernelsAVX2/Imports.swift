// `Vector` is a link to the folder in ReelKernels, whose files see that module's names through this.
@_exported import ReelKernels
