"""Independent snake bots, all model-written, and the disguises with which the similarity report is measured."""
