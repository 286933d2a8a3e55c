"""The screens of packs, share codes and importing."""
