site_name: nntour
site_description: A first tour of neural networks, from one neuron to a small GPT, with code that runs in the page.
site_url: !ENV SITE_URL
repo_url: !ENV REPO_URL
edit_uri: edit/main/docs/
copyright: Text and code are under the MIT licence.
watch: [nntour]
hooks: [docs/_tooling/hook.py]
exclude_docs: |
  _experiments/
  _scenes/
  _tooling/
  __pycache__/
  appendix/terms.yml

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docs/_tooling/theme
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.action.edit
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - search.highlight
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }

extra_css:
  - assets/css/palette.css
  - assets/vendor/font.css
  - assets/css/theme.css
  - assets/css/content.css
  - assets/css/figures.css
  - assets/css/examples.css
  - assets/css/search.css
  - assets/css/course.css

plugins:
  - search
  - mkdocs-jupyter:
      include: [labs/*.py]
      ignore: ["*.md"]
      execute: true
      allow_errors: false

markdown_extensions:
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - smarty
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.blocks.admonition
  - pymdownx.blocks.details
  - pymdownx.blocks.tab: { alternate_style: true }
  - pymdownx.highlight: { pygments_lang_class: true }
  - pymdownx.superfences

nav:
  - Home: index.md
  - Playground: playground.md
  - One neuron:
      - 1. The perceptron: chapters/perceptron.md
      - 2. Random weights: chapters/random-weights.md
      - 3. The pocket: chapters/pocket.md
      - 4. XOR: chapters/xor.md
  - Networks:
      - 5a. Gradient descent: chapters/gradient-descent.md
      - 5b. A basic network: chapters/basic-network.md
      - 6a. Learning features: chapters/features.md
      - 6b. A better loss: chapters/cross-entropy.md
      - 6c. Generalisation: chapters/generalisation.md
      - 6d. Real data: chapters/real-data.md
      - 7. Automatic differentiation: chapters/autodiff.md
  - Handwriting:
      - 8a. MNIST: chapters/mnist.md
      - 8b. Improving the network: chapters/improving.md
      - 8c. Your own handwriting: chapters/handwriting.md
  - Libraries:
      - 9. scikit-learn: chapters/scikit-learn.md
      - 10. Hyperparameters: chapters/hyperparameters.md
      - 11. TensorFlow and Keras: chapters/tensorflow-keras.md
  - Today's networks:
      - 12a. Convolution: chapters/convolution.md
      - 12b. Depth: chapters/depth.md
      - 13. The next letter: chapters/next-letter.md
      - 14. Attention: chapters/attention.md
      - 15a. The transformer: chapters/transformer.md
      - 15b. To a chat assistant: chapters/chat-assistants.md
  - Labs:
      - Look inside a network: labs/look-inside.py
      - Beat our score: labs/beat-our-score.py
  - Appendix:
      - Install: install.md
      - Use it offline: offline.md
      - NumPy and maths primer: appendix/primer.md
      - Your own table: appendix/your-data.md
      - Activation functions: appendix/activations.md
      - Troubleshooting: appendix/troubleshooting.md
      - Glossary and notation: appendix/glossary.md
  - For teachers:
      - Teaching: teaching.md
      - Slides: slides/index.md
  - Reference:
      - Commands: reference/commands.md
      - Python API: reference/api.md
      - Benchmarks: reference/benchmarks.md
      - Contributing: contributing.md
      - About: about.md
