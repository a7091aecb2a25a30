types: [falcon_h1]
like: with-mamba2
defaults: { num_key_value_heads: 8, mamba_d_ssm: 1024 }
rules:
  mixer: "'attention + mamba2'"
  state-norm: mamba_rms_norm
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/falcon_h1]
