types: [gemma4]
like: wrapper
rules:
  text-type: "'gemma4_text'"
  tower-gated: true
  tower-positions: 2 * position_embedding_size
  projector: tower-width * text.hidden-size
  audio: file.audio_config
  audio-width: audio.hidden_size
  audio-parameters: >-
    audio-width * (audio.num_hidden_layers * (24 * audio-width + 14) + audio-width) + audio.output_proj_dims *
    (audio-width + text.hidden-size) if audio else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma4]
