# The glossary: a term's names, then its meaning. The build sorts them, and links each to
# the first page that has its first name in bold, or failing that, another of its names.

Accuracy: >-
  The share of examples that get the right class.

Activation: >-
  A unit's output.

Activation function, nonlinearity: >-
  What bends a unit's weighted sum into its output.

Adam: >-
  An update rule that sizes each parameter's step by that parameter's recent gradients.

Automatic differentiation, autodiff, autograd, reverse-mode automatic differentiation: >-
  Finding a gradient by recording the operations of a calculation, and applying the chain rule to each.

Backpropagation, backprop: >-
  The chain rule, applied from the loss back through the layers. It finds the gradient and changes no weight.

Backward pass: >-
  Working out the slopes, layer by layer from the loss.

Baseline: >-
  The simplest method that might do, which any cleverer one must beat.

Bias: >-
  A number that a unit adds to its sum, whatever the inputs.

Boundary, decision boundary: >-
  The places where a model's answer changes from one class to another.

Centring: >-
  Subtracting the mean training example from every example.

Chain rule: >-
  The slope of a chain is the product of the slopes of its links.

Class: >-
  One of the kinds that examples are sorted into.

Computation graph: >-
  A record of how each value was made from others.

Confusion matrix: >-
  A table that counts how often each class was taken for each other.

Convolution: >-
  Sliding one small set of weights, a filter, over every place in a picture.

Cost: >-
  The loss plus any penalty. It is what training lowers.

Cross-entropy, log loss: >-
  The loss for classifying: minus the logarithm of the probability given to the right class.

Cross-validation: >-
  Cutting the training set into folds, and letting each in turn be the validation set.

Data augmentation, augmentation: >-
  Training on changed copies of the examples, such as shifted pictures.

Dead unit, dead ReLU: >-
  A ReLU that is off for every example, and so gets no gradient.

Dense, fully connected: >-
  Said of a layer in which every input feeds every unit.

Distribution shift: >-
  A difference between the examples that a model was trained on and those that it meets.

Divergence, diverges, diverged: >-
  A loss that climbs without limit, usually because the learning rate is too high.

Dropout: >-
  Silencing a random share of the units at each training step.

Early stopping: >-
  Keeping the weights from the moment when the validation loss was lowest.

Epoch: >-
  One pass through all the training examples.

Example: >-
  One row of data: a point, a picture, a line of a table.

Feature: >-
  A number worked out from the inputs and handed to a model.

Finite differences: >-
  Measuring a slope by nudging a value and watching the result.

Forward pass: >-
  Working out a network's answer, layer by layer.

Framework: >-
  A library that supplies arrays, gradients and layers, on many kinds of hardware.

Generalisation: >-
  Doing well on examples that played no part in training.

Gradient: >-
  The loss's slope for each parameter. It points uphill.

Gradient clipping: >-
  Shortening any gradient that is too long, and keeping its direction.

Gradient descent: >-
  Stepping against the gradient, again and again.

Grid search: >-
  Trying every combination from lists of settings.

Hidden layer, hidden space, hidden unit: >-
  A layer between the inputs and the output layer. Its activations place each example in the *hidden space*.

Hyperparameter: >-
  A setting that training does not learn, such as the learning rate.

Label: >-
  The class that an example belongs to or, in regression, its number.

Label smoothing: >-
  Asking for a little less than certainty in the right class.

Layer: >-
  Units that share the same inputs.

Leak: >-
  Any way in which training learns what it could not know in real use, and so flatters the score.

Learning rate, eta, η, step size: >-
  What the gradient is multiplied by to make a step. A *schedule* changes it as training goes on.

Local minimum: >-
  The bottom of a valley of the loss that is not the lowest one.

Logit: >-
  An output unit's weighted sum, before it becomes a probability.

Loss, loss function: >-
  One number for how wrong a model is.

Margin, gamma, γ: >-
  The room between a separating line and the nearest example.

Mini-batch, batch, full batch, batch size: >-
  The few examples that one step learns from. A *full batch* is all of them.

Miss: >-
  An example on the wrong side of the boundary, or exactly on it.

MNIST: >-
  A public set of 70,000 small pictures of handwritten digits.

Model: >-
  A formula whose numbers can be adjusted to fit data.

Momentum: >-
  An update rule that keeps most of its last direction at each step.

Neural network, network: >-
  Layers of units, each layer feeding the next.

Normal: >-
  An arrow at right angles to a line. A unit's weights are the normal of its boundary.

One-hot encoding, one-hot: >-
  A class, word or letter written as a row of zeros, with a 1 in its own place.

Optimiser, solver: >-
  The libraries' word for an update rule. scikit-learn says *solver*.

Overfitting: >-
  Learning the accidents of the training set, at the expense of new examples.

Parameter: >-
  A number that is learned: a weight or a bias.

Penalty, L2, L1, weight decay, lambda, λ: >-
  A charge on large weights: on their squares for *L2*, on their sizes for *L1*. The steady shrinking that L2 causes is also called *weight decay*.

Perceptron: >-
  One unit with a threshold, which learns by adding label times point for each miss.

Pocket algorithm, pocket: >-
  The perceptron, with the best weights so far kept aside.

Preprocessing: >-
  Work that is done on an input before the network sees it.

Random search: >-
  Guessing many times, and keeping the best guess.

Recipe: >-
  A whole set of choices for training.

ReLU, rectified linear unit: >-
  The activation function $\max(z, 0)$.

Sample: >-
  The 6,000 MNIST images that come with the package.

Saturation, saturated: >-
  A unit's sum lying where its activation function is almost flat.

Seed: >-
  A number that fixes the random draws, so that a run can be repeated.

Separable, linearly separable: >-
  Said of classes that one straight cut can divide.

SGD, stochastic gradient descent: >-
  Stochastic gradient descent: descent on random mini-batches.

Sigmoid, logistic, sigma, σ: >-
  A smooth step from 0 to 1, also called the logistic function.

Skip connection: >-
  A wire that jumps over a layer.

Slope, derivative: >-
  How fast one number changes with another. Also called a derivative.

Softmax: >-
  Turns one logit for each class into probabilities that add up to 1.

Step function: >-
  An activation function that jumps at zero and is flat elsewhere.

Successive halving: >-
  A search that starts many candidates on a small budget, and gives more only to the best.

Target: >-
  The answer that is wanted for an example.

Tensor: >-
  The libraries' word for an array.

Test set: >-
  Examples that are looked at once, to score the final model.

Training set: >-
  The examples that set the parameters.

Underfitting: >-
  Being too simple, or too restrained, to learn even the real pattern.

Unit, neuron: >-
  A weighted sum followed by a threshold or another bend. Also called a neuron.

Update rule: >-
  What turns a gradient into a step, such as plain descent, momentum or Adam.

Validation set: >-
  Examples that are held back to compare settings.

Vanishing gradient, exploding gradient: >-
  A gradient that shrinks at each layer, until the first layers hardly learn. An *exploding* one grows.

Weight: >-
  The number that a unit multiplies one input by.

Width: >-
  The number of units in a hidden layer, or of numbers at each place of a transformer.

XOR, exclusive or: >-
  "One or the other, but not both": the simplest rule that no line can draw.

Attention, self-attention, attention weights: >-
  A weighted average of values, whose weights say how well each key matches a query.

Context, context window: >-
  The letters, or tokens, that a language model looks at to predict the next.

Embedding: >-
  The learned row of numbers that stands for a letter, a word or another symbol.

Head, multi-head attention: >-
  One set of queries, keys and values. Several heads can fetch several things at once.

Key: >-
  In attention, the numbers by which a place says what it is about.

Query: >-
  In attention, the numbers by which a place says what it wants.

Value: >-
  In attention, the numbers that a place hands over.

Language model: >-
  A model that gives a probability to each possible next letter, or token.

Mask, causal mask: >-
  Minus infinity, added to the scores of later places so that attention cannot look ahead.

N-gram model, bigram: >-
  A language model that counts what followed each short context.

Nat: >-
  The unit of a loss that is measured with the natural logarithm.

Perplexity: >-
  $e$ to the power of the loss: how many equally likely choices would leave a model as unsure.

Position embedding, positional encoding, relative position bias: >-
  Learned numbers that tell attention where each place is. A *relative position bias* gives it the distances between places instead.

Sampling: >-
  Drawing an answer at random, by the model's probabilities.

Self-supervised learning: >-
  Learning from labels that the data itself supplies, such as each next letter of a text.

Surprise: >-
  Minus the logarithm of the probability that was given to what really happened.

Temperature: >-
  What the logits are divided by before sampling. Low is safe, and high is wild.

Convolutional network, CNN, convnet: >-
  A network whose early layers are convolutions.

Filter, kernel: >-
  A small square of weights that is applied to every patch of a picture.

Feature map: >-
  The picture that one filter's sums make.

Weight sharing: >-
  Using the same weights in many places.

Padding: >-
  A border of zeros that keeps a feature map as large as its picture.

Stride: >-
  The distance between the places that a filter visits.

Channel: >-
  One of the numbers that a picture holds at each place, such as a colour or one filter's response.

Max pooling, pooling: >-
  Keeping only the largest number in each small block of a feature map.

Receptive field: >-
  The part of the picture that can affect a unit.

Equivariant, invariant: >-
  Said of an output that moves when the input moves. An *invariant* one stays the same.

Inductive bias: >-
  An assumption about the data that is built into a model.

Universal approximation theorem: >-
  One hidden layer that is wide enough can come as close as you like to any continuous function on a bounded region.

Residual connection, ResNet: >-
  Adding a layer's input to its output, so that the layer learns only a correction.

Normalisation, layer normalisation, batch normalisation, RMS normalisation, layer norm: >-
  Rescaling the numbers that pass between layers to a standard size.

Double descent: >-
  Mistakes on new data that fall, rise and fall again as a model grows.

Imputation, missing value: >-
  Filling a gap with an ordinary value, such as the training rows' median.

Standardise, standardising, scaling: >-
  To subtract a column's mean and divide by its standard deviation.

Outlier: >-
  A value far from all the others in its column.

Regression, linear regression: >-
  Predicting a number and not a class.

Mean absolute error, MAE: >-
  The average distance between prediction and truth, in the label's units.

R², R squared, R2: >-
  1 minus the model's squared error as a share of that of always guessing the mean.

Precision: >-
  Of the examples that are given a class, the share that truly have it.

Recall: >-
  Of the examples that truly have a class, the share that are given it.

Sampling bias: >-
  Collecting data in a way that leaves some kinds of example out.

Transformer: >-
  A stack of blocks, each of attention and a feed-forward part, that makes a prediction at every place of a sequence.

Prompt: >-
  The text that a language model is given to continue.

Feed-forward part, feed-forward: >-
  A network with one hidden layer that a transformer applies to each place by itself.

Block: >-
  Attention followed by a feed-forward part, each adding its result to the residual stream.

Residual stream: >-
  The row of numbers at each place that every part of a transformer reads and adds to.

GPT: >-
  A transformer that looks only backwards and predicts what comes next.

Autoregressive: >-
  Writing one piece at a time, with each piece becoming input for the next.

Muon: >-
  An update rule that evens out how far a matrix's step stretches in each direction.

Token, tokeniser: >-
  A piece of text, often a word or part of one, that a language model treats as one symbol.

Vocabulary: >-
  The list of all of a model's tokens.

Byte-pair encoding, BPE: >-
  Finding tokens by merging the commonest neighbouring pair, again and again.

Large language model, LLM: >-
  A language model with billions of parameters, trained on a vast amount of text.

Pretraining: >-
  A model's first and longest training, on a general task such as predicting the next token.

Scaling law: >-
  A measured curve of how the loss falls with more parameters, data and computing.

Fine-tuning, fine-tune: >-
  Training a trained model a little further, on other data.

Instruction tuning: >-
  Fine-tuning on requests that are each followed by a good answer.

RLHF, reinforcement learning from human feedback: >-
  Tuning a model to score well with a second network, which has learned which answers people prefer.

Hallucination: >-
  A language model's fluent statement of something false.

Segmentation: >-
  Cutting a picture into the things in it, such as a number into its digits.

Ablation: >-
  Taking one part of a method away, to see what it was doing.

Estimator: >-
  scikit-learn's word for a model that has `fit` and `predict`.

Fold: >-
  One of the equal parts that cross-validation cuts the training set into.

GPU, graphics processor: >-
  A processor with thousands of simple arithmetic units, which suits large matrix products.

Multilayer perceptron, MLP: >-
  The traditional name for a network of dense layers.

Nesterov momentum: >-
  Momentum that moves by what the velocity would be one step ahead.

Patience: >-
  How many epochs without progress a stopping rule puts up with.

PyTorch: >-
  A widely used framework, in which you write the training loop yourself.

RMSprop: >-
  An update rule that divides each gradient by its typical size: Adam without the velocity.

Standard error: >-
  How much a score would typically change on other examples of the same kind.

Transfer learning, pretrained weights: >-
  Starting from a network that was trained on other data, and training a new last layer.

Warm-up, cool-down: >-
  Raising the learning rate from zero at the start of training. A *cool-down* lowers it again at the end.

Supervised learning: >-
  Learning to give answers from examples whose right answers are supplied.

Inference: >-
  Using a trained model to answer, with a forward pass and no learning.

Initialisation, starting weights: >-
  Choosing the numbers that training starts from.

Likelihood, maximum likelihood: >-
  The probability that a model gives to all the true labels together. Lowering the cross-entropy raises it.

Logistic regression: >-
  One sigmoid unit, trained with cross-entropy.

Regularisation: >-
  Holding a model back, as with a penalty, so that it does better on new examples.

Classification: >-
  Predicting a class.

Backing off: >-
  Leaning on the counts for a shorter context where a longer one is rare or new.

Cosine similarity: >-
  The dot product of two rows, divided by both lengths. It is 1 when they point the same way.
