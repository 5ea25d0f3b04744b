# Binder's default stack is too old: its Python is 3.10, and its ipykernel cannot be interrupted in a widget callback.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - anywidget=0.11.0
  - ipycanvas=0.14.3
  - ipykernel=7.4.0
  - ipywidgets=8.1.9
  - jupyterlab=4.6.4
  - nbformat=5.11.1
  - numpy=2.5.5
  - pillow=12.3.0
  - tqdm=4.70.1
  - pip
