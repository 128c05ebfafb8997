"""The parses of spaCy's English pipelines, recast as UD English-EWT has them."""
