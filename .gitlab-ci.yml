# Publishes the site, and its zip, on GitLab Pages. See docs/site.md.
pages:
  image: node:20-bookworm
  script:
    - apt-get update -qq && apt-get install -y -qq python3-venv
    - make site-with-zip
    - mv site public
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
