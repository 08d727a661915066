"""The code behind a first tour of neural networks. Import the module you need.

The files beside this one are the lesson. They need only NumPy, and read in this order:

    chapters 1 to 4    datasets, perceptron
    chapter 5          descent, basic_network
    chapter 6          activations, losses, network, batches, training, scaling
    chapter 7          autodiff
    chapter 8          updates, digits.recipes
    chapter 12         models, convolution, normalisation
    chapters 13 to 15  text.letters, attention, transformer, text.writer

`parameters`, `checks` and `watchdog` keep the bookkeeping out of those, and `crew`
shares a batch between cores. The folders get your own data in and out (`tables`,
`digits`, `text`, `storage`), draw (`scenes`, `plots`), hold and race the same models in
other libraries (`frameworks`, `benchmark`), and run the commands (`cli`).
"""
